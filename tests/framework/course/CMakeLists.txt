agon_test(course host_course)
