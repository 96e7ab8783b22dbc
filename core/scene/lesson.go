package scene

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"
)

// The most characters in a lesson's text, and in each of its other texts.
const (
	MaxLessonText = 10_000
	MaxLessonLine = 500
)

// TaskKinds lists what a task can ask.
var TaskKinds = []string{"next-cell", "options", "contradiction", "share", "finish", "moment", "outlines", "cheapest", "mislead", "budget"}

// Moments lists what a task of the kind "moment" can ask for.
var Moments = []string{"contradiction", "backtrack", "repair", "restart", "block"}

// A Lesson is a text and a task that are attached to a scene. Package lesson checks the answer.
type Lesson struct {
	Title string `json:"title"`
	// Text has paragraphs between blank lines, and **bold** words.
	Text string `json:"text,omitempty"`
	Task *Task  `json:"task,omitempty"`
	// Start is the scene as the teacher set it, without the lesson. If it is missing, Parse makes it the scene itself.
	Start json.RawMessage `json:"start,omitempty"`
	// Answer is set once the student has given one.
	Answer *Answer `json:"answer,omitempty"`
}

// A Task is a question that the solver's state answers. Which of the fields after Hint count depends on Kind.
type Task struct {
	Kind     string `json:"kind"`
	Question string `json:"question"`
	Hint     string `json:"hint,omitempty"`

	Step   int     `json:"step,omitempty"`   // next-cell, options: the step asked about; contradiction: where the moves start
	Cell   *Point  `json:"cell,omitempty"`   // options
	Most   int     `json:"most,omitempty"`   // contradiction: moves; finish: steps, or 0 for any number; budget: triangles
	Tile   string  `json:"tile,omitempty"`   // share: a name as in weights
	Share  float64 `json:"share,omitempty"`  // share: the least, from 0 to 1; budget: the largest rms error
	Moment string  `json:"moment,omitempty"` // moment

	Outlines int `json:"outlines,omitempty"` // outlines
	Holes    int `json:"holes,omitempty"`    // outlines
}

// An Answer is what the student picked. Their moves, weights and settings are in the scene itself.
type Answer struct {
	Cell  *Point   `json:"cell,omitempty"`
	Tiles []string `json:"tiles,omitempty"`
	Step  int      `json:"step,omitempty"`
}

// settleStart leaves a scene's lesson with a valid start, written in the one way that Marshal has.
func (l *Lesson) settleStart(s Scene) error {
	start := Clone(s)
	if l.Start != nil {
		var inner struct{ Lesson json.RawMessage }
		if _ = json.Unmarshal(l.Start, &inner); inner.Lesson != nil { // parseOneOf reports any other fault
			return errors.New("lesson.start: it may not have a lesson of its own")
		}
		var err error
		if start, err = parseOneOf(l.Start, []string{s.head().Lab}); err != nil {
			return fmt.Errorf("lesson.start: %w", err)
		}
	}
	start.head().Lesson = nil
	l.Start = Marshal(start)
	return nil
}

func (l *Lesson) check() error {
	length := func(field, text string, most int) error {
		if count := utf8.RuneCountInString(text); count > most {
			return fmt.Errorf("lesson.%s: %d characters is past the limit of %d", field, count, most)
		}
		return nil
	}
	err := cmp.Or(length("title", l.Title, MaxLessonLine), length("text", l.Text, MaxLessonText))
	if t := l.Task; t != nil {
		err = cmp.Or(err, oneOf("lesson.task.kind", t.Kind, TaskKinds), length("task.question", t.Question, MaxLessonLine), length("task.hint", t.Hint, MaxLessonLine))
		if t.Kind == "outlines" {
			err = cmp.Or(err, inRange("lesson.task.outlines", t.Outlines, min(max(t.Holes, 0), 1), MaxBalls), inRange("lesson.task.holes", t.Holes, 0, MaxBalls))
		}
		if t.Kind == "moment" {
			err = cmp.Or(err, oneOf("lesson.task.moment", t.Moment, Moments))
		}
	}
	return err
}
