variable "new" { type = bool }
variable "secret" {
  default   = "hunter2-old"
  sensitive = true
}
locals {
  n = var.new
}
resource "terraform_data" "values" {
  for_each = toset(["a \"b\".c"])
  input = {
    zone    = local.n ? "eu" : "EU"
    same    = "stays"
    escaped = local.n ? "tab\t \"é\" \\ -> # x" : "TAB\t \"é\" \\ -> # x"
    order   = local.n ? ["a", "b", "c", "e", "d", "f", "g", "h"] : ["a", "b", "c", "d", "e", "f", "g", "h"]
    set     = toset(local.n ? ["x", "y", "Z"] : ["x", "y", "z"])
    tags    = tomap(local.n ? { "k 1" = "v", added = "1" } : { "k 1" = "v", gone = "2" })
    number  = local.n ? -1.5 : 2
    rules   = [{ port = 1, kind = "tcp" }, { port = 2, kind = local.n ? "udp" : "UDP" }]
    policy  = jsonencode({ Version = "1", Statement = [{ Effect = "Allow", "aws:x" = local.n ? ["b", "a"] : ["a", "b"] }] })
    spaced  = local.n ? "{\"a\": [1]}" : "{\"a\":[1]}"
    script  = local.n ? "items:\n- one\nEOT\n}\n- two\n" : "items:\n- one\nEOT\n}\n- TWO\n"
    ending  = local.n ? "a\nb\n" : "a\nb"
    token   = local.n ? "${var.secret}!" : var.secret
  }
}
resource "terraform_data" "replaced" {
  triggers_replace = [local.n ? "60s" : "1m"]
}
resource "terraform_data" "follower" {
  input = terraform_data.replaced.id
}
resource "terraform_data" "triggered" {
  lifecycle { replace_triggered_by = [terraform_data.replaced] }
}
resource "terraform_data" "stamp" {
  input = timestamp()
}
resource "terraform_data" "made" {
  count = local.n ? 1 : 0
  input = jsonencode({ a = [1] })
}
resource "terraform_data" "gone" {
  count = local.n ? 0 : 1
  input = "a\nb"
}
output "zone" { value = local.n ? ["eu"] : ["EU"] }
