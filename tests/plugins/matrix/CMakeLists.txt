agon_test(matrix)
