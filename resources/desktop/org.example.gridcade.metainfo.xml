<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.gridcade</id>
  <name>Gridcade</name>
  <summary>Three grid games and a level editor</summary>
  <developer_name>The Gridcade developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Gridcade holds Conway's Life, the robot chase Scrapyard, and Lemonade Stand in an isometric town.
      One editor makes levels for all three, which you can share as files, pictures or lines of text.
    </p>
  </description>
  <url type="homepage">https://example.org/gridcade</url>
  <launchable type="desktop-id">gridcade.desktop</launchable>
  <provides>
    <binary>gridcade</binary>
    <binary>gridcade-cli</binary>
    <mediatype>application/x-gridcade+json</mediatype>
    <mediatype>text/x-life-pattern</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
