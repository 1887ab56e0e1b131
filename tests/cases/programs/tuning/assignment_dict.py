"""N queens as a constraint problem: variables are columns, values are rows."""

N = 8


def consistent(assignment, column, row):
    for other_column, other_row in assignment.items():
        if other_row == row:
            return False
        if abs(other_row - row) == abs(other_column - column):
            return False
    return True


def backtrack(assignment):
    if len(assignment) == N:
        return assignment
    column = len(assignment)
    for row in range(N):
        if consistent(assignment, column, row):
            assignment[column] = row
            result = backtrack(assignment)
            if result is not None:
                return result
            del assignment[column]
    return None


answer = backtrack({})
for row in range(N):
    print(" ".join("Q" if answer[column] == row else "." for column in range(N)))
