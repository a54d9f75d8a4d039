install_data('icons/org.teahouse.Teahouse.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)
subdir('desktop')
