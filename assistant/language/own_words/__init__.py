"""Understanding what no template spells out: answers, ideas and second thoughts in any wording."""
