package platform

// Request says what a file picker is for.
type Request struct {
	Title string
	// Name, if it is not empty, is suggested for a file to write. Otherwise one is to be read.
	Name string
}
