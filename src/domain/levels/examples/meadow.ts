/** Teaches one thing at a time: coins, a step, a mushroom, a goomba, a gap. */
export const meadow = `recreo level 1
jump: classic
enemies: left

[board]
------------------------------------------------------------------------
------------------------------------------------------------------------
------------------------------------------------------------------------
------------------------------------------------------------------------
-------------------------------------------------------------oo---------
---------------------------------------------------------------o--------
----------------------ooooo------------------------------ooo------------
------------------+---#####----------oo---o----oo------o-XXXX---o-------
------------ooo-XXXX----------------o--o------o--o---o-XXXXXX-----------
--M--ooo---XXXXXXXXX-------g-XXX----------#----------XXXXXXXX-------F---
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX--XXXXXXXX--XXXXXXXXXXXXXXXXXXXXXXX
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX--XXXXXXXX--XXXXXXXXXXXXXXXXXXXXXXX
`;
