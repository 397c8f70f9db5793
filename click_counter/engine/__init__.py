"""The rules. Nothing here touches the DOM, a clock, a file or a global random source."""
