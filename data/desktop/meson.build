share = get_option('datadir')
install_data('org.teahouse.Teahouse.desktop', install_dir: share / 'applications')
install_data('org.teahouse.Teahouse.metainfo.xml', install_dir: share / 'metainfo')
install_data('org.teahouse.Teahouse.xml', install_dir: share / 'mime/packages')
install_man('pbrain-teahouse.6', 'teahouse-cli.6', 'teahouse-xiangqi.6', 'teahouse.6')

# bash-completion loads the file that has the command's name.
foreach command : ['teahouse', 'teahouse-cli']
  install_data('teahouse.bash', rename: command, install_dir: share / 'bash-completion/completions')
endforeach
