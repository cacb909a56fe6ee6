import { readFileSync } from 'node:fs';
import { readLog } from '../../server/src/plan/reading';

export const readUnits = (text) => readLog(Buffer.from(text), 'plan');
export const readPlan = (text) => readUnits(text)[0].plan;

/** What Terraform 1.15.5 and OpenTofu 1.11 printed for `main.tf` there, applied with `new=false` and planned with `new=true`. */
export const real = (name) => readFileSync(`test/plan/real/${name}`, 'utf8');

/** The text of a plan that updates `acme_box.a`. */
export const updating = (body) => `Terraform will perform the following actions:

  # acme_box.a will be updated in-place
  ~ resource "acme_box" "a" {
${body}
    }

Plan: 0 to add, 1 to change, 0 to destroy.
`;
