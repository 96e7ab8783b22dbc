// Package breath lets long work on a page's one thread make way for the browser. Anywhere else it does nothing.
package breath

import (
	"sync"
	"time"
)

var (
	rest  func()
	since time.Time
	calls int
	turn  sync.Mutex
)

// longest is how long work goes on between two rests.
const longest = 15 * time.Millisecond

// During has some work call a function every few milliseconds, during which other work may run. It is not for programs with several threads.
func During(work, pause func()) {
	turn.Lock()
	defer turn.Unlock()
	rest, since = pause, time.Now()
	defer func() { rest = nil }()
	work()
}

// Take belongs in a loop whose turns are some microseconds long, and which changes nothing that other work can see.
func Take() {
	if rest == nil {
		return
	}
	if calls++; calls%64 == 0 {
		Pause()
	}
}

// Pause is Take for longer turns, which are worth a look at the clock each.
func Pause() {
	if rest != nil && time.Since(since) > longest {
		pause := rest
		rest = nil
		pause()
		rest, since = pause, time.Now()
	}
}
