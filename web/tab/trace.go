package tab

import (
	"context"
	"encoding/json"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
)

// A Span is a stretch of the page's thread, in microseconds: by the clock, and without the time that other programs had the core.
type Span struct {
	Name  string
	Clock float64 `json:"dur"`
	CPU   float64 `json:"tdur"`
}

// Trace returns the spans of a name on Chromium's timeline while something is done.
func (t *Tab) Trace(name string, during func()) (spans []Span) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.ctx)
	defer cancel()
	buckets, ended := chromedp.Events(ctx, tracing.DataCollected), chromedp.Events(ctx, tracing.TracingComplete)
	Call(t, tracing.Start, tracing.StartParams{TraceConfig: &tracing.TraceConfig{IncludedCategories: []string{"devtools.timeline"}}})
	during()
	Call(t, tracing.End, cdp.Empty{})
	for _, err := range ended {
		t.Check(err)
		break
	}
	time.AfterFunc(time.Second, cancel) // all buckets are queued by now
	for bucket, err := range buckets {
		if err != nil {
			break
		}
		for _, event := range bucket.Value {
			if span := (Span{}); json.Unmarshal(event, &span) == nil && span.Name == name {
				spans = append(spans, span)
			}
		}
	}
	return spans
}
