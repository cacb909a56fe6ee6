title: A time_rotating with a fixed date is expired as soon as it is created
check: outside-owner
resources: time_rotating
changes: []
let:
  past(time): tonumber(substr(time, 0, 4)) < 2026
effect: replace
message: >-
  ${address} will be created again at every apply, and what depends on it will change: with this ${argument}, its
  rotation time is always in the past. Leave ${argument} out, and give a period such as rotation_days.
cases:
  - argument: rotation_rfc3339
    when: past(value)
  - argument: rfc3339
    let:
      # The longest months and years, so that the time is never taken to be earlier than it is.
      days: coalesce(self.rotation_days, 0) + 31 * coalesce(self.rotation_months, 0) + 366 * coalesce(self.rotation_years, 0)
      minutes: coalesce(self.rotation_minutes, 0) + 60 * coalesce(self.rotation_hours, 0) + 1440 * days
    when: self.rotation_rfc3339 == null && past(timeadd(value, "${minutes}m"))
    fixes:
      - title: Remove rfc3339
        unsafe: The resource rotates once more, and its periods then count from that apply.
        steps:
          - { remove: value }
explanation: >-
  Once the rotation time has passed, the provider drops the resource from the state so that it is created anew. A
  fixed base or rotation time gives the new one the same, past, rotation time. The check does not read the clock, so
  it reports only rotation times before 2026.
evidence:
  - basis: reproduced
    server: none
    note: Every plan creates the resource.
examples:
  bad:
    - |
      resource "time_rotating" "key" {
        rfc3339       = "2024-01-01T00:00:00Z"
        rotation_days = 90
      }
    - |
      resource "time_rotating" "key" {
        rotation_rfc3339 = "2024-01-01T00:00:00Z"
      }
  good:
    - |
      resource "time_rotating" "key" {
        rotation_days = 90
      }
    - |
      resource "time_rotating" "key" {
        rfc3339        = "2024-01-01T00:00:00Z"
        rotation_years = 100
      }
