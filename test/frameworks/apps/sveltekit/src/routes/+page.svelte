<script>
  import { onMount } from 'svelte';

  let deal = $state(1);
  const heard = $state([]);
  onMount(() => import('spider-solitaire'));
</script>

<button onclick={() => deal++}>Next deal</button>
<output>{heard.join(', ')}</output>
<spider-solitaire
  suits="4"
  {deal}
  storage="none"
  onspider-start={({ detail }) => heard.push(`start ${detail.game.suits}.${detail.game.deal}`)}
  onspider-move={({ detail }) => heard.push(detail.source)}
></spider-solitaire>
