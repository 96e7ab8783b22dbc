package polish

import "testing"

func TestNearSegmentsAreJoinedAndAllElseIsKept(t *testing.T) {
	const (
		header, custom = "\x00asm\x01\x00\x00\x00", "\x00\x02\x01x"
		far            = "\x00\x41\x80\x80\x04\x0b\x01z"
		apart          = "\x0b\x16\x03" + "\x00\x41\x10\x0b\x02ab" + "\x00\x41\x15\x0b\x01c" + far
		together       = "\x0b\x14\x02" + "\x00\x41\x10\x0b\x06ab\x00\x00\x00c" + far
	)
	if got, err := Module([]byte(header + apart + custom)); err != nil || string(got) != header+together+custom {
		t.Fatalf("got %q, %v", got, err)
	}
	if _, err := Module([]byte(header + apart[:9])); err == nil {
		t.Fatal("a module that is cut off passes")
	}
}
