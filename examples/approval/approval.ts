import { workflow } from 'pawl';
import { z } from 'zod';
import { sendMail } from './mail.js';

export const Expense = z.object({ employee: z.string(), manager: z.string(), amount: z.number().positive() });
export const Answer = z.object({ approved: z.boolean() });
type Answer = z.infer<typeof Answer>;

export const approval = workflow('approval', { input: Expense }, (flow) => {
  // This body is entered again after each wait. The mails are checkpoints, so they are not sent again.
  const verdict = flow.step('verdict', async ({ input, runId, checkpoint, receive }) => {
    const question = `approve ${input.amount} for ${input.employee}? Answer request ${runId}`;
    await checkpoint('ask', ({ key }) => sendMail(input.manager, `Will you ${question}`, key));
    let answer = await receive<Answer>('answer', { timeout: '3d' });
    if (!answer) {
      await checkpoint('remind', ({ key }) => sendMail(input.manager, `Reminder: will you ${question}`, key));
      answer = await receive<Answer>('answer', { timeout: '4d' });
    }
    if (!answer) return 'expired';
    return answer.approved ? 'approved' : 'rejected';
  });
  flow.step('tell', { needs: verdict, retry: { attempts: 5 } }, ({ input, needs, key }) =>
    sendMail(input.employee, `Your expense is ${needs}`, key),
  );
  return verdict;
});
