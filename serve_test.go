package main

import (
	"bufio"
	"bytes"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnInstalledBinaryServesWithTheCheckoutGone(t *testing.T) {
	checkout, bin := filepath.Join(t.TempDir(), "checkout"), t.TempDir()
	if err := os.CopyFS(checkout, sources); err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(filepath.Join(checkout, "web", "site"), os.DirFS("web/site")); err != nil {
		t.Fatal(err)
	}
	if code, err := os.ReadFile("serve.go"); err != nil || os.WriteFile(filepath.Join(checkout, "serve.go"), code, 0o644) != nil {
		t.Fatal("cannot copy serve.go")
	}
	install := exec.Command("go", "install", "-trimpath", ".")
	install.Dir, install.Env = checkout, append(os.Environ(), "GOBIN="+bin)
	if output, err := install.CombinedOutput(); err != nil || os.RemoveAll(checkout) != nil {
		t.Fatalf("%v\n%s", err, output)
	}

	server := exec.CommandContext(t.Context(), filepath.Join(bin, "collapselab"), "-addr", "localhost:0")
	server.Dir, server.Stderr = t.TempDir(), os.Stderr
	output, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	var address string
	for lines := bufio.NewScanner(output); address == "" && lines.Scan(); {
		_, address, _ = strings.Cut(lines.Text(), "Collapse Lab is at ")
	}

	for name, want := range map[string]struct{ mediaType, start string }{
		"":                 {"text/html; charset=utf-8", "<!doctype html>"},
		"page.js":          {"text/javascript; charset=utf-8", "import"},
		"collapselab.wasm": {"application/wasm", "\x00asm"},
	} {
		response, err := http.Get(address + name)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		_ = response.Body.Close()
		if got := response.Header.Get("Content-Type"); got != want.mediaType || !bytes.HasPrefix(body, []byte(want.start)) {
			t.Errorf("/%s is %s and starts %.20q", name, got, body)
		}
		if len(body) > 2000 && !response.Uncompressed {
			t.Errorf("/%s is not compressed", name)
		}
	}
}
