agon_test(textbook textbook_code)
