agon_test(report host_report)
