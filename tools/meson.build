subdir('workshop')
subdir('gomoku')
subdir('xiangqi')
