export const TILESET = {
  name: 'cove.tsx',
  content: `<tileset name="Cove" tilewidth="8" tileheight="8">
 <tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="1" type="gem"/>
</tileset>`,
};

export const MAP = {
  name: 'Cove.tmx',
  content: `<map orientation="orthogonal" width="5" height="3" tilewidth="8" tileheight="8">
 <tileset firstgid="1" source="art/cove.tsx"/>
 <layer name="Main"><data encoding="csv">0,0,0,0,0,0,2,0,0,0,1,1,1,1,1</data></layer>
 <layer name="Bubbles"><data encoding="csv">0,0,0,0,0,0,0,3,0,0,0,0,0,0,0</data></layer>
 <objectgroup name="Actors">
  <object name="&lt;b>Player&lt;/b> &amp; co" x="4" y="16"><point/></object>
 </objectgroup>
</map>`,
};
