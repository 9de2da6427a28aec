// Each child logger should print its own field, but the disk logger prints the field of the network logger.

package main

import "fmt"

type logger struct{ context []byte }

func (l logger) with(key, value string) logger {
	return logger{append(l.context, key+"="+value+" "...)} // want: StaleAppend
}

func (l logger) info(message string) {
	fmt.Println(string(l.context) + message)
}

func main() {
	app := logger{make([]byte, 0, 128)}.with("app", "store")
	disk := app.with("sub", "hdd")
	net := app.with("sub", "net") // want: StaleAppend
	disk.info("mounted")
	net.info("listening")
}
