<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridcade+json">
    <comment>Gridcade level, pack or game</comment>
    <sub-class-of type="application/json"/>
    <icon name="gridcade"/>
    <glob pattern="*.life.json"/>
    <glob pattern="*.daleks.json"/>
    <glob pattern="*.town.json"/>
    <glob pattern="*.pack.json"/>
    <glob pattern="*.game.json"/>
    <glob pattern="*.replay.json"/>
    <magic>
      <match type="string" offset="0:16" value="&quot;format&quot;: &quot;gridcade"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-life-pattern">
    <comment>Life pattern</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridcade"/>
    <glob pattern="*.rle"/>
    <glob pattern="*.mc"/>
    <glob pattern="*.cells"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.mcl"/>
    <magic>
      <match type="string" offset="0" value="[M2]"/>
      <match type="string" offset="0" value="#CXRLE"/>
      <match type="string" offset="0" value="#Life 1.0"/>
      <match type="string" offset="0" value="#MCell"/>
    </magic>
  </mime-type>
</mime-info>
