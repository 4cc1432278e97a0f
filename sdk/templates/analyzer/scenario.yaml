title: What my_project finds
plugins: [build]

analyses:
  - name: seats
    type: my_project
    game: bluff
    expect: {best_seat: {above: -1}}
