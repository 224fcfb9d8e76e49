### Moving among a review's lessons.

lesson-numbered = Lesson { $place } of { $count }. { $lesson }
lesson-next = Next lesson
lesson-previous = Previous lesson
