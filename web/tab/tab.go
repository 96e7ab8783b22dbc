package tab

import (
	"context"
	"encoding/base64"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/scene"
)

// patience is how long a tab waits for something that should happen at once.
const patience = 30 * time.Second

// A Tab has a profile of its own. Anything that the page writes to the console fails the test.
type Tab struct {
	testing.TB
	ctx       context.Context
	downloads string
	hushed    atomic.Bool
	// Close closes the tab before the test ends.
	Close func()
}

// New returns an empty tab of a desktop's size.
func New(tb testing.TB) *Tab {
	tb.Helper()
	return newTab(chromium, tb, chromedp.WithNewBrowserContext())
}

// Beside returns another tab of the same profile, which shows a fragment.
func (t *Tab) Beside(fragment string) *Tab {
	t.Helper()
	other := newTab(t.ctx, t.TB)
	other.Visit(fragment)
	return other
}

func newTab(parent context.Context, tb testing.TB, options ...chromedp.ContextOption) *Tab {
	tb.Helper()
	ctx, cancel := chromedp.NewContext(parent, options...)
	t := &Tab{TB: tb, ctx: ctx, downloads: tb.TempDir(), Close: cancel}
	t.Do(chromedp.EmulateViewport(1440, 900))
	console := chromedp.Console(ctx)
	var listening sync.WaitGroup
	listening.Go(func() {
		for message, err := range console {
			if err == nil && !t.hushed.Load() && !strings.Contains(message.Text, "GPU stall due to ReadPixels") { // which WebGL in software says of any canvas
				tb.Errorf("console: %s", message.Text)
			}
		}
	})
	tb.Cleanup(func() {
		cancel()
		listening.Wait()
	})

	profile := chromedp.FromContext(ctx).BrowserContextID
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: t.downloads, BrowserContextID: profile,
	})
	t.Check(err)
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err = chromedp.CallBrowser(ctx, browser.SetPermission, browser.SetPermissionParams{
			Permission: &browser.PermissionDescriptor{Name: name}, Setting: browser.PermissionSettingGranted, BrowserContextID: profile,
		})
		t.Check(err)
	}
	return t
}

// Hush lets the page write to the console from now on.
func (t *Tab) Hush() { t.hushed.Store(true) }

// Open returns a new tab that shows a fragment.
func Open(tb testing.TB, fragment string) *Tab {
	tb.Helper()
	t := New(tb)
	t.Visit(fragment)
	return t
}

// Link returns the fragment of a scene.
func Link(tb testing.TB, json string, files scene.Files) string {
	tb.Helper()
	s, err := scene.Parse([]byte(json))
	if err != nil {
		tb.Fatal(err)
	}
	return scene.Document{Scene: s, Files: files}.Link()
}

// Visit loads the page and waits for its panels.
func (t *Tab) Visit(fragment string) {
	t.Helper()
	t.Do(chromedp.Navigate(URL + "#" + fragment))
	t.Point("main[aria-busy=false]", 0, 0)
}

// Check ends the test on an error.
func (t *Tab) Check(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Do runs actions.
func (t *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	Run(t, chromedp.Steps(actions...))
}

// Run returns an action's value.
func Run[T any](t *Tab, action chromedp.Action[T]) T {
	t.Helper()
	ctx := t.ctx
	if chromedp.FromContext(ctx).Target != nil { // the first action's context owns the tab
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, 10*patience)
		defer cancel()
	}
	value, err := chromedp.Run(ctx, action)
	t.Check(err)
	return value
}

// Call sends a command of the DevTools protocol.
func Call[P, R any](t *Tab, command cdp.Command[P, R], params P) R {
	t.Helper()
	result, err := chromedp.Call(t.ctx, command, params)
	t.Check(err)
	return result
}

// Eval returns the value of an expression, or of its promise.
func Eval[T any](t *Tab, format string, args ...any) T {
	t.Helper()
	return Run(t, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise))
}

// Until waits for a condition, which says what it found while it does not hold.
func (t *Tab) Until(wanted string, holds func() (found any, ok bool)) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(15 * time.Millisecond) {
		if found, ok := holds(); ok {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("wanted %s, found %.300v", wanted, found)
		}
	}
}

// Text returns the text of the first element that matches, if there is one.
func (t *Tab) Text(selector string) string {
	t.Helper()
	return Eval[string](t, `document.querySelector(%q)?.textContent ?? ''`, selector)
}

// WaitText waits until an element's text has a part.
func (t *Tab) WaitText(selector, part string) {
	t.Helper()
	t.Until(fmt.Sprintf("%q in %s", part, selector), func() (any, bool) {
		text := t.Text(selector)
		return text, strings.Contains(text, part)
	})
}

// Fragment returns the address after its '#'.
func (t *Tab) Fragment() string {
	t.Helper()
	return Eval[string](t, `location.hash.slice(1)`)
}

// WaitScene waits until the JSON of the scene in the address has a part, and returns its document.
func (t *Tab) WaitScene(part string) (d scene.Document) {
	t.Helper()
	t.Until(part+" in the address", func() (any, bool) {
		var err error
		if d, err = scene.Open(t.Fragment()); d.Scene == nil {
			return err, false
		}
		json := string(scene.Marshal(d.Scene))
		return json, strings.Contains(json, part)
	})
	return d
}

// Stage returns the stage's pixels once they are still.
func (t *Tab) Stage() *image.NRGBA {
	t.Helper()
	read := func() string { return Eval[string](t, `document.querySelector('#stage').toDataURL()`) }
	url := read()
	t.Until("a still stage", func() (any, bool) {
		time.Sleep(500 * time.Millisecond) // longer than any animation
		before := url
		url = read()
		return "a moving one", url == before
	})
	data, err := base64.StdEncoding.DecodeString(url[strings.IndexByte(url, ',')+1:])
	t.Check(err)
	img, err := picture.Decode(data)
	t.Check(err)
	return img
}

// Downloaded waits for a download, and returns its path and content.
func (t *Tab) Downloaded(name string) (path string, data []byte) {
	t.Helper()
	path = filepath.Join(t.downloads, name)
	t.Until("the download "+name, func() (any, bool) {
		var err error
		data, err = os.ReadFile(path)
		return err, len(data) > 0
	})
	return path, data
}

// Front brings the tab forward, since one in the background gets no frames.
func (t *Tab) Front() {
	t.Helper()
	Call(t, page.BringToFront, cdp.Empty{})
}
