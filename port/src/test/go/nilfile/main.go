// The methods of a nil *os.File return an error, so a file may be closed before its error is checked.
package main

import (
	"fmt"
	"io"
	"os"
	"strings"
)

func size(name string) error {
	f, err := os.Open(name)
	defer f.Close()
	if err != nil {
		return err
	}
	_, err = f.Stat()
	return err
}

func main() {
	fmt.Println(size("/no/such/file"))

	var f *os.File
	buf := make([]byte, 4)
	fmt.Println(f.Read(buf))
	fmt.Println(f.ReadAt(buf, -1))
	fmt.Println(f.ReadAt(nil, 0))
	fmt.Println(f.Write(nil))
	fmt.Println(f.WriteAt(buf, -1))
	fmt.Println(f.WriteString("x"))
	fmt.Println(f.ReadFrom(strings.NewReader("")))
	fmt.Println(f.WriteTo(io.Discard))
	fmt.Println(f.Seek(0, io.SeekStart))
	fmt.Println(f.Stat())
	names, err := f.Readdirnames(0)
	fmt.Println(names == nil, err)
	fmt.Println(f.Sync(), f.Truncate(0), f.Chmod(0), f.Chdir(), f.Close() == os.ErrInvalid)

	var closer io.Closer = f
	fmt.Println(closer == nil, closer.Close())
	fmt.Println(fmt.Fprint(f, "x"))
	os.Stdout.WriteString("the standard streams are never nil\n")

	defer func() { fmt.Println(recover() != nil) }()
	fmt.Println(f.Name())
}
