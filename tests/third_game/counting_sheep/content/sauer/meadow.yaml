room: 4
