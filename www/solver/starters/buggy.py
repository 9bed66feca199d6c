def solve(n):
    solutions = []
    queens = []
    rising, falling = set(), set()

    def place(row):
        if row == n:
            solutions.append(queens.copy())
            return
        for col in range(n):
            up, down = row + col, abs(row - col)
            if col in queens or up in rising or down in falling:
                continue
            queens.append(col)
            rising.add(up)
            falling.add(down)
            place(row + 1)
            falling.remove(down)
            rising.remove(up)
            queens.pop()

    place(0)
    return solutions
