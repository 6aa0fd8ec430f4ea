/** Three galleries that double back, joined by one-cell holes. */
export const caves = `recreo level 1
jump: classic
enemies: right

[board]
--------------------------------------------------------
---------oo+oo----------------------XXXXXXXXXXXXXXX-----
--M-----XXXXXXX--#-#----------XXXXXXXXXXXXXXXXXXXXXXXXXX
XXXXXXXXXXXXXXXXXXoXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
XXXXXXXXXXXXXXXXXXoXXXXX-------XXXXXXX----------XXXXXXXX
XXXXXXXXXXXXXXX---o-------ooo---XXX------ooo---------XXX
XXXXXXXXXXXXXXX-----------------ooo------------------XXX
XXXXXXXXXXXXXXX-------X--g------XXX---g--g------X----XXX
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXoXXXX
XXXXXXXX-------XXXXXXXXXXXXX-------------XXXXXXXXXXoXXXX
XXX----------------XXXXX-----------------------X------XX
XXX-------oooo-----XXXXX---------o+o----ooo-----------XX
XXX----------------ooooo---------###------------------XX
XXX----X----g-g----XXXXX----XX--------k-------XX------XX
XXXXoXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
XX----------------------------------------------------XX
XX--o----------------oo---ooo-------ooo---------------XX
XX------------------o--o-o---o------------------------XX
XX------XX---k----XXX--XXX---XXX--g--k-----XX-ooo--F--XX
XXXXXXXXXXXXXXXXXXXXX--XXX---XXXXXXXXXXXXXXXXXXXXXXXXXXX
`;
