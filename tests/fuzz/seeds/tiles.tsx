<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="meadow" tilewidth="64" tileheight="32" spacing="1" margin="2" tilecount="4" columns="2">
 <image source="meadow.png" width="133" height="69"/>
 <tile id="0" type="grass"/>
 <tile id="1" class="road"><image source="road.png"/></tile>
</tileset>
