// The temporary files should leave the caller's list, but the helper shortens only its own header and blanks are left behind.

package main

import (
	"fmt"
	"slices"
	"strings"
)

func strip(files []string) {
	i := len(files)
	for i > 0 {
		i--
		if strings.HasSuffix(files[i], ".tmp") {
			files = slices.Delete(files, i, i+1) // want: DiscardedAppend
		}
	}
}

func main() {
	files := []string{"a.txt", "b.tmp", "c.tmp", "d.txt"}
	strip(files) // want: DiscardedAppend
	fmt.Println(len(files), files)
}
