/** Goombas to stomp in the valleys, and a high road of coins over them. */
export const hills = `recreo level 1
jump: classic
enemies: left

[board]
------------------------------------------------------------------------------------------------
------------------------------------------------------------------------------------------------
------------------------------------------------------------------------------------------------
--------------------------------------------------+---------------------------------------------
-------------------------------------------oooo--###--ooo---------------------------------------
--------------------------------------ooo--####-------###---------------------------------------
---------------------------------ooo--###--------------------oooo-------------------------------
----------------------------+----###----------oo-------------XXXX-------------------------------
------------------oo-------XXXX--------------o--o------------XXXX-----ooo------oooo-----------F-
---------oooo----o--o------XXXX----------------------------XXXXXXXX--o---o----o----o----oXXXXXXX
---------XXXX------------XXXXXXXX----------XXX--XXXX---g-g-XXXXXXXX-------------------XXXXXXXXXX
--M----XXXXXXXX----g--gXXXXXXXXXX---g-g-g--XXX--XXXXXXXXXXXXXXXXXXXXXX---XXX---g-g-gXXXXXXXXXXXX
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX--XXXXXXXXXXXXXXXXXXXXXX---XXXXXXXXXXXXXXXXXXXXXXX
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX--XXXXXXXXXXXXXXXXXXXXXX---XXXXXXXXXXXXXXXXXXXXXXX
`;
