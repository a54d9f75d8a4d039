<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/teahouse/puzzles">
    <file compressed="true">gomoku.tsv</file>
    <file compressed="true">xiangqi.tsv</file>
  </gresource>
</gresources>
