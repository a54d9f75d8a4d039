gtk_dep = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  glib_pin,
  declare_dependency(compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
    '-DAPP_ID="org.teahouse.Teahouse"',
  ]),
]

app_uses = [
  gtk_dep,
  dependency('epoxy', include_type: 'system'),
  paint_dep,
  platform_dep,
  players_dep,
  records_dep,
  store_dep,
]
app_sources = files(
  'arguments.c',
  'board/appearance.c',
  'board/board-cells.c',
  'board/board-game.c',
  'board/board-input.c',
  'board/board-view.c',
  'board/game-board.c',
  'board/move-list.c',
  'board/sprites.c',
  'board/status-card.c',
  'compat.c',
  'files/describe.c',
  'files/open.c',
  'files/save.c',
  'gomoku/options.c',
  'gomoku/view.c',
  'home.c',
  'library/collection-page.c',
  'library/game-list.c',
  'library/library-page.c',
  'library/search-bar.c',
  'library/transfer.c',
  'preferences.c',
  'shell/canvas.c',
  'shell/game-entry.c',
  'shell/notice.c',
  'shell/page.c',
  'shell/popovers.c',
  'shell/renderer.c',
  'shell/settings.c',
  'shell/sheet.c',
  'shell/shortcuts.c',
  'shell/theme.c',
  'shell/widgets.c',
  'shell/window.c',
  'study/details-sheet.c',
  'study/explorer-tab.c',
  'study/keeper.c',
  'study/notes-tab.c',
  'study/study-actions.c',
  'study/study-page.c',
  'table/editor-page.c',
  'table/new-game.c',
  'table/player-card.c',
  'table/preview.c',
  'table/table-actions.c',
  'table/table-page.c',
  'table/table-panel.c',
  'xiangqi/view.c',
)
subdir('arcade')
subdir('coach')

app_lib = static_library('app', app_sources, dependencies: app_uses)
app_dep = declare_dependency(link_with: app_lib, dependencies: app_uses)

app_resources = import('gnome').compile_resources('resources',
  meson.project_source_root() / 'data/teahouse.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
)
programs += {'teahouse': {'sources': [files('main.c'), app_resources], 'dependencies': app_dep}}
