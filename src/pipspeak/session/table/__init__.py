"""The screens of a table, whether it is local or shared."""
