/** A stand-in that prints. A real provider would be given `key`, so that a crash cannot send a mail twice. */
export function sendMail(to: string, subject: string, key: string): void {
  console.log(`mail to ${to}: ${subject} (${key})`);
}
