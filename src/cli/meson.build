# Each group of commands adds its sources, the libraries it uses, and its commands' names.
cli_sources = files('cli.c', 'database.c', 'main.c')
cli_uses = [platform_dep, store_dep, gio_dep, json_dep]
cli_commands = []

subdir('board')
subdir('records')
subdir('coach')
subdir('library')
subdir('arcade')

cli_command_list = ''
foreach name : cli_commands
  cli_command_list += 'X(@0@) '.format(name)
endforeach
configure_file(output: 'commands.h', configuration: {'CLI_COMMANDS(X)': cli_command_list})

programs += {'teahouse-cli': {'sources': cli_sources, 'dependencies': cli_uses}}
