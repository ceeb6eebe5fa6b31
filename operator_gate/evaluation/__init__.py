"""Score the gate on labelled cases, in a throwaway home folder."""
