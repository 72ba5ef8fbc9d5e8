// The oldest browsers that the site serves: Safari 16.0, and Firefox and Chrome of December 2023.
// cmd/build/internal/bundle has the same list. They are versions and not an age, so that lint gives the same answer on any day.
export default ['safari 16.0', 'ios_saf 16.0', 'firefox 121', 'chrome 120'];
