// Package tab drives the site in a real Chromium, for tests and benchmarks.
package tab

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/collapselab/collapselab/web/site"
)

// folder is where the site is served, to show that it needs no particular place.
const folder = "/courses/week-3"

// These are set by Main.
var (
	Site site.Site
	URL  string

	chromium context.Context
)

// Main builds the site from a package two folders below the module's root, serves it, and runs the tests.
func Main(m *testing.M) {
	if err := run(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(m *testing.M) error {
	program, err := findChromium()
	if err != nil {
		return err
	}
	if Site, err = site.Build(os.DirFS("../..")); err != nil {
		return err
	}
	server := httptest.NewServer(http.StripPrefix(folder, Site.Handler()))
	defer server.Close()
	URL = server.URL + folder + "/"

	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("enable-unsafe-swiftshader", true))
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	defer stopAllocator()
	var stop context.CancelFunc
	chromium, stop = chromedp.NewContext(allocator)
	defer stop()
	if err := chromedp.Do(chromium); err != nil {
		return err
	}
	m.Run()
	return nil
}

func findChromium() (string, error) {
	if path := os.Getenv("CHROMIUM"); path != "" {
		return exec.LookPath(path)
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("found no Chromium on PATH: install it (apt-get install chromium), or set CHROMIUM to the program")
}
