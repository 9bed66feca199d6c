def solve(n):
    solutions = []
    queens = []

    def is_safe(row, col):
        for r, c in enumerate(queens):
            if c == col or abs(c - col) == row - r:
                return False
        return True

    def place(row):
        if row == n:
            solutions.append(queens.copy())
            return
        for col in range(n):
            if is_safe(row, col):
                queens.append(col)
                place(row + 1)
                queens.pop()

    place(0)
    return solutions
