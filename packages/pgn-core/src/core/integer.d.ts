/** AssemblyScript's 32-bit integer, for the files that both languages compile. */
type i32 = number;
