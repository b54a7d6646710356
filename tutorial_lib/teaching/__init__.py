"""For teachers: pages to print, quizzes to import, and a summary of a class's progress."""
