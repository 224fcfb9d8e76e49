### Moving among a review's lessons.

lesson-numbered = درسِ { $place } از { $count }. { $lesson }
lesson-next = درسِ بعد
lesson-previous = درسِ قبل
