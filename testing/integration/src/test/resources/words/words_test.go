package words

import (
	"fmt"
	"os"
	"testing"
)

func TestCount(t *testing.T) {
	text, err := os.ReadFile("testdata/three.txt")
	if err != nil {
		t.Fatalf("cannot read: %v", err)
	}
	t.Run("three", func(t *testing.T) {
		if got := Count(string(text)); got != 3 {
			t.Errorf("got %d", got)
		}
	})
}

func TestLater(t *testing.T) {
	t.Skip("not yet")
}

func ExampleCount() {
	fmt.Println(Count("a b"))
	// Output: 2
}
