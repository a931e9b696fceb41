trek12-work-out-check = Check
trek12-work-out-wrong = Not { $typed }. Try again
