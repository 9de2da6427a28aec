package inputs

// Scatter gives the i-th of a series of numbers in no order, the same as Scatter.java.
func Scatter(i int) int {
	mixed := (i + 1) * 0x2545F4914F6CDD1D
	return int(uint((mixed^mixed>>29)*0x2545F4914F6CDD1D) >> 16)
}
