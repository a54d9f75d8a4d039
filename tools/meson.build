subdir('workshop')
subdir('gomoku')
subdir('xiangqi')
subdir('puzzles')
