<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/teahouse/Teahouse">
    <file>css/day.css</file>
    <file>css/night.css</file>
    <file>css/teahouse.css</file>
    <file alias="icons/scalable/apps/org.teahouse.Teahouse.svg">icons/org.teahouse.Teahouse.svg</file>
  </gresource>
</gresources>
