agon_test(store host_store)
