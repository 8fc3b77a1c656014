<?xml version="1.0" encoding="UTF-8"?>
<!--
  Our files are known by their content, since other programs use the same names: Maxima and sendmail have .mc,
  and any game may have .game.json. A glob that alone matches a name wins without a look at the content. So the
  only globs here are those that the system's own types also have, with a lower weight than theirs. Without
  them, those types would alone match our files.
-->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Qt 6.4 ignores weights across folders and prefers the user's, so the system's two globs are repeated here. -->
  <mime-type type="application/json">
    <comment>JSON document</comment>
    <glob pattern="*.json"/>
  </mime-type>
  <mime-type type="image/rle">
    <comment>RLE bitmap image</comment>
    <glob pattern="*.rle"/>
  </mime-type>
  <mime-type type="application/x-gridcade+json">
    <comment>Gridcade level, pack or game</comment>
    <sub-class-of type="application/json"/>
    <icon name="gridcade"/>
    <glob pattern="*.json" weight="10"/>
    <magic priority="85">
      <match type="string" offset="0" value="{">
        <match type="string" offset="1:256" value="&quot;format&quot;: &quot;gridcade&quot;"/>
        <match type="string" offset="1:256" value="&quot;format&quot;:&quot;gridcade&quot;"/>
        <match type="string" offset="1:256" value="&quot;format&quot;: &quot;gridcade-pack&quot;"/>
        <match type="string" offset="1:256" value="&quot;format&quot;:&quot;gridcade-pack&quot;"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="text/x-life-pattern">
    <comment>Life pattern</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridcade"/>
    <glob pattern="*.rle" weight="10"/>
    <magic priority="60">
      <match type="string" offset="0" value="[M2]"/>
      <match type="string" offset="0" value="#CXRLE"/>
      <match type="string" offset="0" value="#Life 1.0"/>
      <match type="string" offset="0" value="#MCell"/>
      <match type="string" offset="0" value="!Name:"/>
      <!-- Other RLE files start with their header or with comments. -->
      <match type="string" offset="0" value="x = ">
        <match type="string" offset="5:24" value=", y = ">
          <match type="string" offset="12:48" value=", rule = "/>
          <match type="string" offset="12:256" value="o$"/>
        </match>
      </match>
      <match type="string" offset="0" value="#C">
        <match type="string" offset="2:4000" value="\nx = ">
          <match type="string" offset="8:4000" value=", y = "/>
        </match>
      </match>
      <match type="string" offset="0" value="#N ">
        <match type="string" offset="3:4000" value="\nx = ">
          <match type="string" offset="8:4000" value=", y = "/>
        </match>
      </match>
    </magic>
  </mime-type>
</mime-info>
